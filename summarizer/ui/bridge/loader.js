// The one Streamlit component. It hands its element and data to the module that `data` names.
export default function (component) {
  // The server has come back as another release, whose modules must not meet the old ones.
  if ((document.documentElement.dataset.code ??= "BASE") !== "BASE") location.reload();
  else import(`${location.origin}BASE/bridge/views.js`).then((views) => views.update(component));
}
