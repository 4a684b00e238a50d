const ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#ffc24b"/>
  <path d="M16 7v11m0 7v.1" stroke="#7d1128" stroke-width="6" stroke-linecap="round"/></svg>`,
)}`;

/** Puts `words` in the tab's title, and a call in its icon. Gives the way to put both back. */
export function flagTab(words: string): () => void {
  const { title } = document;
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const usual = icon?.href ?? "";
  document.title = `${words} · ${title}`;
  if (icon) icon.href = ICON;
  return () => {
    document.title = title;
    if (icon) icon.href = usual;
  };
}
