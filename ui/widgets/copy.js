export default function ({data, parentElement}) {
  const button = parentElement.querySelector("button") ?? document.createElement("button")
  button.className = "copy"
  button.textContent = data.label
  button.onclick = () => {
    // Unlike navigator.clipboard, this also works on a server without HTTPS.
    const fill = event => {
      event.clipboardData.setData("text/plain", data.text)
      event.preventDefault()
    }
    document.addEventListener("copy", fill)
    button.textContent = document.execCommand("copy") ? "Copied" : "Select the text to copy it"
    document.removeEventListener("copy", fill)
  }
  parentElement.append(button)
}
