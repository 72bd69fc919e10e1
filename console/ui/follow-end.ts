const NEAR_END_PX = 60;

/** A ref for content that grows. It keeps the end in view, until the reader scrolls up. */
export function followEnd(content: HTMLDivElement): () => void {
  const frames = [".scroll", "main"].flatMap((selector) => content.closest(selector) ?? []);
  let heightBefore = 0;
  const observer = new ResizeObserver(() => {
    const { top, bottom, height } = content.getBoundingClientRect();
    const fold = Math.min(...frames.map((frame) => frame.getBoundingClientRect().bottom));
    if (top + heightBefore <= fold + NEAR_END_PX && bottom > fold) content.scrollIntoView({ block: "end" });
    heightBefore = height;
  });
  observer.observe(content);
  return () => observer.disconnect();
}
