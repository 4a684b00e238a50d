// Says so, in a browser below the floor. Any browser must be able to parse this, so it is ES3 and is not compiled.
((lines) => {
  var recent =
    window.CSS &&
    window.CSS.supports &&
    window.CSS.supports("inset", "0") && // Chrome 87
    window.BigInt64Array && // Safari 15
    window.Intl &&
    window.Intl.DateTimeFormat.prototype.formatRange; // Firefox 91
  if (recent) return;

  var notice = document.createElement("div");
  notice.setAttribute("role", "alert");
  notice.style.cssText = "padding:24px;background:#17101f;color:#fff;font:18px/1.4 sans-serif";
  for (var i = 0; i < lines.length; i++) {
    var line = notice.appendChild(document.createElement("p"));
    line.lang = lines[i].language;
    line.style.cssText = "max-width:30em;margin:24px auto";
    line.appendChild(document.createTextNode(lines[i].text));
  }
  // With no root, the page does not start, even where its script can be parsed.
  var root = document.getElementById("root");
  root.parentNode.replaceChild(notice, root);
})(LINES);
