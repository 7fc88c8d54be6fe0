// Applies the Large setting before the page is first drawn. A module would run too late for that,
// so this is a plain script. After it, site.js follows any change of the setting.

try {
  if (JSON.parse(localStorage.getItem("fifteentwo.preferences") || "{}").large) {
    document.documentElement.classList.add("large-text");
  }
} catch (_) {
  // Storage is forbidden or damaged, so the text stays at its usual size.
}
