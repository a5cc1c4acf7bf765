import type { Page } from "playwright-core";

/** Runs in the page. Lists the layout faults of the open dialog, or of the whole page if none is open. */
function measure(): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  // Finish short animations, so that elements are measured at their final size.
  for (const animation of document.getAnimations()) {
    if (Number(animation.effect?.getComputedTiming().endTime) < 1000) animation.finish();
  }
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const board = root === document.body ? document.querySelector(".hud-middle") : null;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set<string>();
  const nameOf = (element: Element) =>
    `"${element.ariaLabel || element.textContent?.slice(0, 24) || element.className || element.tagName}"`;
  const shared = (a: Box, b: Box) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }: Box, slack: number) => right - left > slack && bottom - top > slack;
  const isBeside = (inner: Box, outer: Box) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const isOutside = (inner: Box, outer: Box) =>
    isBeside(inner, outer) || inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2;
  const isPainted = (element: Element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  };
  /** The part of the HUD that an element is in. */
  const partOf = (element: Element) =>
    element.closest(":is(.hud, .hud-top, .hud-bottom, .hud-left, .hud-right, .notices) > *");
  /** The nearest box around an element that hides what does not fit in it. */
  const scrollerOf = ({ parentElement: parent }: Element): Element | undefined => {
    if (!parent || parent === root) return undefined;
    const clips = getComputedStyle(parent).overflowY === "auto" || (board && parent.matches(".chat-log, .notices"));
    return clips ? parent : scrollerOf(parent);
  };
  /** The part of an element's box that the scrollers around it leave in sight. */
  const inSight = (box: Box, element: Element): Box => {
    const scroller = scrollerOf(element);
    return scroller ? inSight(shared(box, scroller.getBoundingClientRect()), scroller) : box;
  };

  /** `isRead` marks what a player must be able to read: words, and buttons that show only an icon. */
  const inked: { element: Element; box: Box; visible: Box; scroller?: Element; isRead: boolean }[] = [];
  for (const element of root.querySelectorAll("*")) {
    // These may overlap the rest: a banner sits above the board's back row, the countdown ends before play, and the
    // legends are only for screen readers.
    if (element.closest(".surface, .backdrop, .banner-slot, .countdown, .transport legend, svg, #arena")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const style = getComputedStyle(element);
    const scroller = scrollerOf(element);
    const ink = (box: Box, isRead: boolean) =>
      inked.push({ element, box, visible: inSight(box, element), scroller, isRead });
    const box = element.getBoundingClientRect();
    if (element.matches(".icon-button") && !element.textContent) ink(box, true);
    else if (element.matches("img, input, .stick-zone") || isPainted(element)) ink(box, false);

    if (element.matches("button, a:not(p > a), .notice a, input, select, .stick-zone")) {
      const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
      if (Math.min(width, height) < 43.9) faults.add(`${nameOf(element)} is ${width | 0} × ${height | 0} to press`);
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.textContent?.trim()) continue;
      if (Number.parseFloat(style.fontSize) < 12) faults.add(`${nameOf(element)} is in ${style.fontSize} type`);
      const range = document.createRange();
      range.selectNode(node);
      const holder = element.closest("button, .button, .meter, .tip, .notice, .hud section, .move");
      for (const { left, top, right, bottom } of style.textOverflow === "ellipsis" ? [box] : range.getClientRects()) {
        // Each font leaves its own blank space above and below its letters, which are about 1.15 em high.
        const blank = Math.max(0, bottom - top - 1.15 * Number.parseFloat(style.fontSize)) / 2;
        const line = { left, right, top: top + blank, bottom: bottom - blank };
        ink(line, true);
        if (holder && isOutside(line, holder.getBoundingClientRect())) faults.add(`${nameOf(element)} spills out`);
      }
    }
  }

  const shown = inked.filter(({ box }) => hasArea(box, 0));
  const frame = root === document.body ? screen : root.getBoundingClientRect();
  if (isOutside(frame, screen)) faults.add("the dialog is off the screen");
  for (const [index, { element, box, visible, scroller, isRead }] of shown.entries()) {
    // A menu may scroll down, and nothing may scroll sideways.
    if (board ? hasArea(visible, 0) && isOutside(visible, screen) : isRead && isBeside(box, frame))
      faults.add(`${nameOf(element)} is cut off`);
    if (board && hasArea(shared(visible, board.getBoundingClientRect()), 1))
      faults.add(`${nameOf(element)} covers the board`);
    for (const other of shown.slice(index + 1)) {
      // What is scrolled out of sight can collide only with things that scroll with it.
      const overlap = scroller === other.scroller && !board ? shared(box, other.box) : shared(visible, other.visible);
      const areWords = isRead && other.isRead && element !== other.element;
      const areParts = board && partOf(element) !== partOf(other.element);
      if ((areWords || areParts) && hasArea(overlap, areParts ? 1 : 4)) {
        faults.add(`${nameOf(other.element)} lies over ${nameOf(element)}`);
      }
    }
  }
  return [...faults];
}

/** Runs in the page. Adds space after every letter, and waits for the HUD to measure itself again. */
async function spaceLetters(spacing: string): Promise<void> {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* { letter-spacing: ${spacing} !important }`);
  document.adoptedStyleSheets = spacing ? [sheet] : [];
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
}

/**
 * What is covered, cut off, or too small to read or to press, on the screen as it is now. A browser may refuse the game's
 * font, so the screen is also measured with letters as wide as those of the widest common fallback, DejaVu Sans Bold.
 */
export async function layoutFaults(page: Page): Promise<string[]> {
  await page.evaluate(spaceLetters, "0.1em");
  const wide = await page.evaluate(measure);
  await page.evaluate(spaceLetters, "");
  return [...(await page.evaluate(measure)), ...wide.map((fault) => `${fault} in a wide font`)];
}
