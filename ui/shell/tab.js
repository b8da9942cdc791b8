// Keeps the visitor's key in sessionStorage, which outlasts a reload and belongs to one tab.
const ITEM = "text-lightbox"

export default function ({data, setStateValue}) {
  const stored = JSON.parse(sessionStorage.getItem(ITEM))
  // It holds nothing, and only tells the server to ask for the key before it draws anything.
  document.cookie = `${data.cookie}=1; path=/; SameSite=Strict`
  if (!data.key || (stored && stored.key !== data.key && !data.answered))
    setStateValue("claim", stored ?? {key: "", worked: false})
  else
    sessionStorage.setItem(ITEM, JSON.stringify({key: data.key, worked: data.worked}))
  return onReconnection(() => setStateValue("reconnected", Date.now()))
}

// The new connection may have a new session, which knows no widget until it has had a run.
// Streamlit would leave that run to the next click, and lose the click.
function onReconnection(run) {
  const app = document.querySelector('[data-testid="stApp"]')
  const state = "data-test-connection-state"
  const watcher = new MutationObserver(() => app.getAttribute(state) === "CONNECTED" && run())
  watcher.observe(app, {attributeFilter: [state]})
  return () => watcher.disconnect()
}
