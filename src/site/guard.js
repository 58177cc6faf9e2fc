// Tells of a browser that is older than those in browsers.json, and so may not even parse boot.js.
// Chrome 103 and Safari 16 brought the first of these, and Firefox 102 the second.
if (!(window.AbortSignal && window.AbortSignal.timeout && window.TransformStream)) {
  document.getElementById('too-old').hidden = false;
  document.getElementById('too-old').setAttribute('role', 'alert');
}
