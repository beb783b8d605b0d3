// Some programs rewrite the # of a link as %23, which makes the scene part of the path.
const mangled = /^(.*\/(?:sandbox|embed|lab|maps\/view))\/?(?:\?[^#]*?)?%(?:25)?23(.*)$/i.exec(location.href);

/**
 * The site may be served from any folder, so this looks upwards for its top.
 * @returns {Promise<void>}
 */
async function pointLinksAtThisSite() {
  const folders = location.pathname.split("/").slice(0, -1).slice(0, 6);
  for (let depth = folders.length; depth > 0; depth--) {
    const root = `${location.origin}${folders.slice(0, depth).join("/")}/`;
    const found = await fetch(`${root}manifest.json`)
      .then((response) => response.json())
      .catch(() => null);
    if (found?.name !== "Hitlens") continue;
    for (const link of document.querySelectorAll("a")) link.href = root + link.dataset.path;
    return;
  }
}

if (mangled) location.replace(`${mangled[1]}/#${mangled[2]}`);
else await pointLinksAtThisSite();

export {};
