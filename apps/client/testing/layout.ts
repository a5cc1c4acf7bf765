import type { Page } from "playwright-core";

/** Runs in the page. Measures the open dialog, or else everything, and describes each thing that a player would trip on. */
function measure(): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  // Something that swells as it appears is measured where it comes to rest.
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
  /** The lesson's card holds its buttons on a wide screen. */
  const partOf = (element: Element) =>
    element.closest(".lesson, .lesson-skips")
      ? "lesson"
      : element.closest(":is(.hud, .hud-top, .hud-left, .hud-right, .notices) > *");

  /** Words, and buttons that are only a sign, are read. */
  const inked: { element: Element; box: Box; isRead: boolean }[] = [];
  for (const element of root.querySelectorAll("*")) {
    // A banner lies in the board's headroom, the countdown comes before play, and those legends are for screen readers.
    if (element.closest(".surface, .backdrop, .banner-slot, .countdown, .transport legend, svg, #arena")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const style = getComputedStyle(element);
    const scroller =
      element.parentElement?.closest(".results-body") ?? (board && element.closest(".chat-log, .notices"));
    const ink = (box: Box, isRead: boolean) =>
      inked.push({ element, box: scroller ? shared(box, scroller.getBoundingClientRect()) : box, isRead });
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
      const holder = element.closest("button, .button, .meter, .tip, .notice, .lesson, .hud section, .move-list");
      for (const line of style.textOverflow === "ellipsis" ? [box] : range.getClientRects()) {
        ink(line, true);
        if (holder && isOutside(line, holder.getBoundingClientRect())) faults.add(`${nameOf(element)} spills out`);
      }
    }
  }

  const shown = inked.filter(({ box }) => hasArea(box, 0));
  const frame = root === document.body ? screen : root.getBoundingClientRect();
  if (isOutside(frame, screen)) faults.add("the dialog is off the screen");
  for (const [index, { element, box, isRead }] of shown.entries()) {
    // A menu may scroll down, and nothing may scroll sideways.
    if (board ? isOutside(box, screen) : isRead && isBeside(box, frame)) faults.add(`${nameOf(element)} is cut off`);
    if (board && hasArea(shared(box, board.getBoundingClientRect()), 1))
      faults.add(`${nameOf(element)} covers the board`);
    for (const other of shown.slice(index + 1)) {
      const areWords = isRead && other.isRead && element !== other.element;
      const areParts = board && partOf(element) !== partOf(other.element);
      if ((areWords || areParts) && hasArea(shared(box, other.box), areParts ? 1 : 4)) {
        faults.add(`${nameOf(other.element)} lies over ${nameOf(element)}`);
      }
    }
  }
  return [...faults];
}

/** What is covered, cut off, or too small to read or to press, on the screen as it is now. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(measure);
}
