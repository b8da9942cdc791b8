// What hands do faster than the server can follow.
const SLIP_PIXELS = 12
const CONTROL = "button, a, label, summary, [role=tab]"
const UPLOAD_UNDER_WAY =
  '[class*="st-key-upload-"] [data-testid="stFileChip"]:not([aria-invalid="true"])'
const PAGE_LINK = 'a[data-testid$="NavLink"], a[data-testid$="DropdownLink"]'

export default function ({data, setTriggerValue}) {
  const ended = new AbortController()
  const listen = (type, listener) =>
    addEventListener(type, listener, {capture: true, signal: ended.signal})
  holdPresses(listen)
  holdPageChanges(listen)
  refuseHugeText(listen, data.mostBytes, size => setTriggerValue("too_large", size))
  guardTyping(listen)
  closeMenuOnPhones(listen)
  return () => ended.abort()
}

// Pressing a control ends the typing in a box, and the page may shift before the press ends.
// The control keeps the pointer until the pointer itself moves away.
function holdPresses(listen) {
  let press = null
  listen("pointerdown", event => (press = event))
  listen("mousedown", ({target}) => {
    const control = target.closest(CONTROL)
    if (control && press?.pointerType === "mouse" && !press.button)
      control.setPointerCapture(press.pointerId)
  })
  listen("pointermove", ({target, pointerId, clientX, clientY}) => {
    const slipped = press && Math.hypot(clientX - press.clientX, clientY - press.clientY)
    if (slipped > SLIP_PIXELS && target.matches(CONTROL))
      target.releasePointerCapture(pointerId)
  })
}

// Text that is still being typed has not reached the server, and may not before a reload ends.
function guardTyping(listen) {
  let typing = null
  listen("input", ({target}) => (typing = target.matches("textarea") ? target : null))
  listen("focusout", () => (typing = null))
  listen("beforeunload", event => {
    if (!typing?.isConnected) return
    event.preventDefault()
    typing.blur()
  })
}

// There the sidebar holds the navigation, and would go on covering the page that was chosen.
function closeMenuOnPhones(listen) {
  listen("click", ({target}) => {
    if (target.closest('[data-testid="stSidebarNavLink"]'))
      setTimeout(() => document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click())
  })
}

// A file is lost if its uploader leaves the screen first, so the link waits for it.
function holdPageChanges(listen) {
  let timer
  listen("click", event => {
    const link = event.target.closest(PAGE_LINK)
    if (!link || !document.querySelector(UPLOAD_UNDER_WAY)) return
    event.preventDefault()
    event.stopPropagation()
    document.body.classList.add("awaiting-upload")
    clearInterval(timer)
    timer = setInterval(() => {
      if (document.querySelector(UPLOAD_UNDER_WAY)) return
      clearInterval(timer)
      document.body.classList.remove("awaiting-upload")
      const same = [...document.querySelectorAll(PAGE_LINK)].find(each => each.href === link.href)
      same?.click()
    }, 50)
  })
}

// Past the limit the server would hold the whole text first, or close the socket without a word.
function refuseHugeText(listen, mostBytes, refuse) {
  const refused = (event, text) => {
    const size = text.length * 3 > mostBytes ? new Blob([text]).size : 0
    if (size <= mostBytes) return false
    event.preventDefault()
    event.stopPropagation()
    refuse(size)
    return true
  }
  listen("paste", event => refused(event, event.clipboardData.getData("text")))
  listen("input", event => {
    const box = event.target
    if (box.matches("textarea") && refused(event, box.value)) box.value = box.defaultValue
  })
}
