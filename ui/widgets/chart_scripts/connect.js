// Runs for each chart, and ties it to Streamlit. The other scripts are sent once for the page.
export default async function ({ parentElement, data, setStateValue }) {
  await customElements.whenDefined("lightbox-chart");
  const chart = parentElement.querySelector("lightbox-chart");
  if (chart?.isConnected) chart.update(data, (click) => setStateValue("click", click));
}
