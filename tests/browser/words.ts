// Looks at a page's words as a translator would: for English that is left, and for labels that do not fit.

/** Run before the page's scripts. A canvas keeps no text, so this notes what is drawn on one. */
export function noteDrawnText() {
  window.drawnTexts = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.drawnTexts.add(text);
    fillText.call(this, text, ...place);
  };
}

/** Every text and label, but for code, the real tools' output, and prose that says it is English. */
export function textsOn(page) {
  return page.evaluate(() => {
    const KEPT =
      'script, style, noscript, code, pre, kbd, [translate=no], [hreflang], [data-still]';
    const isProse = (element) =>
      element.closest('[lang]').lang !== document.documentElement.lang &&
      !element.closest('figure, .figure');
    const texts = [...window.drawnTexts];
    for (const element of document.body.querySelectorAll('*')) {
      if (element.closest(KEPT) || isProse(element)) continue;
      for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
        texts.push(element.getAttribute(name) ?? '');
      for (const node of element.childNodes)
        if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    }
    return [...new Set(texts.map((text) => text.replace(/\s+/g, ' ').trim()))];
  });
}

/** The visible texts that run out of the window, or out of a box that cuts them off with no ellipsis. */
export function overflowsOn(page) {
  return page.evaluate(() => {
    const SLACK_PX = 5;
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!data.trim() || !isShown || element.closest('.visually-hidden, [data-still], option'))
        continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      const { left, right, width } = range.getBoundingClientRect();
      let box = element;
      while (box.parentElement && getComputedStyle(box).overflowX === 'visible')
        box = box.parentElement;
      const { overflowX, textOverflow } = getComputedStyle(box);
      if (width === 0 || ['auto', 'scroll'].includes(overflowX) || textOverflow === 'ellipsis')
        continue;
      const edges = box.getBoundingClientRect();
      if (left < edges.left - SLACK_PX || right > edges.right + SLACK_PX) found.push(data.trim());
    }
    return found;
  });
}
