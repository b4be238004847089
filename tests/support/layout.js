// Runs in the page for layout.py, and answers with a line for each fault.
async () => {
  // Text that fades out on purpose, as the oldest lines of a log do.
  const MAY_FADE = "[data-fades]";
  // What belongs on the board, or covers it on purpose.
  const MAY_COVER_BOARD = ".board, .cut, dialog";
  const NAME_LISTS = ".sides, .roster, .cut-cards, .scorebook";
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const LEAST_CONTROL = 24;
  const LEAST_CARD = 30;
  const LEAST_SPACE = 24;
  // Only a name is longer than these.
  const LONG_WORD_EMS = 10;
  const LONG_OPTION_EMS = 13;
  // A drop-down list's arrow.
  const ARROW = 20;
  const SLACK = 1;

  await document.fonts.ready;
  // The page hears of its new size in the next frame, and then redraws what it had to measure.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done))));

  const faults = new Set();
  const page = document.documentElement;
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const all = (selector, within = root) => [...within.querySelectorAll(selector)].filter(shown);
  const box = (element) => element.getBoundingClientRect();
  const style = (element) => getComputedStyle(element);
  const quote = (text) => JSON.stringify(text.trim().slice(0, 40));
  const tag = (element) => [element.localName, ...element.classList].join(".");
  const sticksOutSideways = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const sticksOutUpright = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  function shown(element) {
    return element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  }

  /** How long some text is on one line, in an element's font. */
  function ems(text, element) {
    const { fontWeight, fontSize, fontFamily } = style(element);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return pen.measureText(text).width / parseFloat(fontSize);
  }

  /** The element and those round it, as far as the first that is pinned to the screen. */
  function ancestors(element) {
    if (element === document.body) return [];
    const pinned = style(element).position === "fixed";
    return [element, ...(pinned ? [] : ancestors(element.parentElement))];
  }

  function isDrawnAsBox(element) {
    const { display, backgroundColor, backgroundImage, borderLeftWidth } = style(element);
    const painted = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    const drawn = painted || borderLeftWidth !== "0px" || element.matches("button");
    return drawn && display !== "inline" && display !== "contents";
  }

  /** How a rectangle escapes the elements round it, if it does. Scrolling to it is allowed. */
  function escape(rect, around) {
    let { left, right, top, bottom } = rect;
    for (const element of around) {
      const { overflowX, overflowY } = style(element);
      const edges = box(element);
      const scrolls = /auto|scroll/.test(overflowY) || element.matches(MAY_FADE);
      if (scrolls && element.matches(MAY_FADE)) ({ top, bottom } = edges);
      else if (scrolls && edges.height < Math.min(bottom - top, LEAST_CONTROL) - SLACK) {
        return `has no room in ${tag(element)}`;
      } else if (scrolls) {
        if (top + element.scrollTop < edges.top - SLACK) return `is cut off by ${tag(element)}`;
        ({ top, bottom } = edges);
      }
      const sideways = sticksOutSideways({ left, right }, edges);
      const upright = sticksOutUpright({ top, bottom }, edges);
      if ((sideways && overflowX !== "visible") || (upright && overflowY !== "visible")) {
        return `is cut off by ${tag(element)}`;
      }
      if ((sideways || upright) && isDrawnAsBox(element)) return `leaves ${tag(element)}`;
    }
    const pinned = around.length > 0 && style(around.at(-1)).position === "fixed";
    const screen = pinned
      ? { left: 0, right: innerWidth, top: 0, bottom: innerHeight }
      : { left: 0, right: innerWidth, top: -scrollY, bottom: Infinity };
    if (sticksOutSideways({ left, right }, screen) || sticksOutUpright({ top, bottom }, screen)) {
      return "leaves the screen";
    }
  }

  /** Each line of text, less the room that a font keeps above and below its letters. */
  function* linesOfText(within) {
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const element = node.parentElement;
      if (!node.data.trim() || element.closest("[role=grid], select, textarea")) continue;
      if (!shown(element)) continue;
      const range = new Range();
      range.selectNode(node);
      const around = ancestors(element);
      for (const [number, line] of [...range.getClientRects()].entries()) {
        const { left, right, top, bottom, height } = line;
        const rect = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        yield { node, number, text: node.data, element, around, rect };
      }
    }
  }

  if (page.scrollWidth > innerWidth) faults.add("the page scrolls sideways");

  const lines = [...linesOfText(root)];
  for (const { text, around, rect } of lines) {
    const how = escape(rect, around);
    if (how) faults.add(`${quote(text)} ${how}`);
  }

  // A word is split between lines only if it is very long, or the text is large.
  const wrapped = page.hasAttribute("data-large") ? [] : lines.filter(({ number }) => number === 1);
  for (const { node, element } of wrapped) {
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = range.getClientRects();
      const split = rest.some(({ top }) => top > first.top + SLACK);
      if (split && ems(word, element) < LONG_WORD_EMS) faults.add(`${quote(word)} is broken`);
    }
  }

  for (const select of all("select")) {
    const { fontSize, paddingLeft, paddingRight } = style(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW;
    const text = select.selectedOptions[0]?.text ?? "";
    const length = ems(text, select);
    if (length < LONG_OPTION_EMS && length * parseFloat(fontSize) > room + SLACK) {
      faults.add(`${quote(text)} is cut off by select`);
    }
  }

  const inSight = lines.filter(({ around, rect }) =>
    around.every((each) => style(each).overflowY === "visible" || overlap(rect, box(each))),
  );
  for (const board of all("[role=grid][aria-label]")) {
    for (const { text, element, rect } of inSight) {
      if (overlap(rect, box(board)) && !element.closest(MAY_COVER_BOARD)) {
        faults.add(`${quote(text)} lies over the board`);
      }
    }
  }

  // A toast or a sticky bar floats over other text on purpose, so each is a layer of its own.
  const floats = (each) => style(each).position !== "static" && style(each).position !== "relative";
  const scrollsInside = (each) => style(each).overflowY !== "visible";
  const layers = Map.groupBy(inSight, ({ around }) =>
    around.find((each) => floats(each) || scrollsInside(each)),
  );
  for (const layer of layers.values()) {
    for (const [index, one] of layer.entries()) {
      const other = layer.slice(0, index).find(({ rect }) => overlap(rect, one.rect));
      if (other) faults.add(`${quote(one.text)} runs into ${quote(other.text)}`);
    }
  }

  for (const list of all(NAME_LISTS)) {
    const names = all("bdi", list).map((name) =>
      [...new Set([...linesOfText(name)].map(({ text }) => text))].join(""),
    );
    for (const [index, name] of names.entries()) {
      if (!name) faults.add(`a seat in ${tag(list)} shows no name`);
      else if (names.indexOf(name) < index) faults.add(`two seats read ${quote(name)}`);
    }
  }

  for (const space of all("[data-space]").slice(0, 1)) {
    const size = Math.min(box(space).width, box(space).height);
    if (size < LEAST_SPACE) faults.add(`the board's spaces are ${Math.round(size)} px`);
  }

  const scrolled = [page, ...root.querySelectorAll("*")]
    .filter((each) => each.scrollHeight > each.clientHeight)
    .map((each) => [each, each.scrollTop]);
  for (const control of all(CONTROLS)) {
    const name = `${tag(control)} ${quote(control.ariaLabel ?? control.textContent)}`;
    const { width, height } = box(control);
    const least = control.matches(".hand *") ? LEAST_CARD : LEAST_CONTROL;
    const exempt = control.matches("a:not(.button), :disabled:not(.hand *)");
    if (!exempt && Math.min(width, height) < least - 0.5) {
      faults.add(`${name} is only ${Math.round(width)} by ${Math.round(height)} px`);
    }
    const how = escape(box(control), ancestors(control).slice(1));
    if (how) faults.add(`${name} ${how}`);
    else if (!control.disabled && !isOnTop(control)) {
      control.scrollIntoView({ block: "center", behavior: "instant" });
      if (!isOnTop(control)) faults.add(`${name} is covered`);
      for (const [each, top] of scrolled) each.scrollTop = top;
    }
  }

  function isOnTop(control) {
    const { left, top, width, height } = control.getClientRects()[0];
    const over = document.elementFromPoint(left + width / 2, top + height / 2);
    return control.contains(over) || over?.closest("label")?.control === control;
  }

  return [...faults];
}
