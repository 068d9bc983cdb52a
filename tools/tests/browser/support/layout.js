// What must hold of every screen, at any size.

/** Runs in the page. Lists what is wrong with the layout, in a window of the given size. */
export async function findLayoutFaults({ width, height, isPhone }) {
  await new Promise(requestAnimationFrame);
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const report = (element, fault) => faults.push(`${element.id || element.textContent} ${fault}`);
  const spills = (element) =>
    element.scrollWidth > element.clientWidth + 1 ||
    element.scrollHeight > element.clientHeight + 1;

  /** A point that is off the screen, clipped or covered belongs to some other element. */
  function isInSight(element) {
    const box = element.getBoundingClientRect();
    const spread = (from, length) => [0, 1, 2, 3, 4].map((i) => from + 3 + ((length - 6) * i) / 4);
    return spread(box.left, box.width).every((x) =>
      spread(box.top, box.height).every((y) => element.contains(document.elementFromPoint(x, y))),
    );
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > width) faults.push("the page scrolls sideways");
  if (scrollHeight > height && !isPhone) faults.push("the page scrolls");

  const bar = all(".actions > .button");
  const buttons = [...bar, ...all(".status-row > .button")];
  for (const part of [...all("#board, #status, .clock"), ...buttons]) {
    if (!isInSight(part)) report(part, "is covered or off the screen");
  }
  for (const part of [...all("#status, .clock, .players, .actions"), ...buttons]) {
    if (spills(part)) report(part, "is cut off");
  }
  if (bar.length > 5) faults.push(`the bar has ${bar.length} buttons`);
  for (const button of isPhone ? bar : []) {
    const box = button.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 44) report(button, "is under 44 px");
  }
  return faults;
}
