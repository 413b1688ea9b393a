// The one Streamlit component. It hands its element and data to the module that `data` names.
export default function (component) {
  import(`${location.origin}BASE/bridge/views.js`).then((views) => views.update(component));
}
