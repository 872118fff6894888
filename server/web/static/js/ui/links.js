// Every place in the client is named in the fragment, which a browser never sends to the server.

/** @typedef {Record<string, string | number>} Place */

const { public_url: publicUrl } = await (await fetch("site")).json();
const site = new URL(publicUrl ? `${publicUrl}/` : location.href);

export const linksAreLocal = /^(localhost|127[.\d]+|\[::1\])$/.test(site.hostname);

/** Whether links lead to an address at which this browser's storage, and so its seats, are not known. */
export const linksLeadElsewhere = site.origin !== location.origin;

/** @param {Place} place */
export const fragment = (place) =>
  `#${new URLSearchParams(Object.entries(place).map(([name, value]) => [name, String(value)]))}`;

/** For others to open. @param {Place} place */
export const linkTo = (place) => new URL(fragment(place), site).href;

/** @param {Place} place */
export const goTo = (place) => location.assign(fragment(place));

export const placeShown = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Changes the address and not the page. @param {Place} place */
export const showAddress = (place) => history.replaceState(history.state, "", fragment(place));
