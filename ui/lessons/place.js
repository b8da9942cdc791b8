export default function ({data}) {
  // Streamlit would add an entry to the history, and Back would then only lead here again.
  if (!location.search && location.pathname.endsWith("/lessons"))
    history.replaceState(history.state, "", `?${data}`)
  // On a phone, Next is pressed at the foot of the last step.
  const main = document.querySelector('[data-testid="stMain"]')
  if (main.dataset.step !== data) main.scrollTo(0, 0)
  main.dataset.step = data
}
