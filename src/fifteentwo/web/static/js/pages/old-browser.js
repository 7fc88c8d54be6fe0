// Shows the notice for a browser that lacks something the pages need. The oldest browsers must be
// able to run this, so it is a plain script in the JavaScript of 2009: no const, arrows or `?.`.

if (
  !(
    "toSorted" in Array.prototype &&
    "with" in Array.prototype &&
    "HTMLDialogElement" in window &&
    CSS.supports("container-type: inline-size") &&
    CSS.supports("selector(:has(a))")
  )
) {
  document.documentElement.className += " old-browser";
}
