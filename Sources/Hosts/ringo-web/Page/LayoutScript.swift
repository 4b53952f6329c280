/// What runs in every document to measure it for the app. Its reports are `PageLayout` values.
enum LayoutScript {
    static let handler: String = "ringoLayout"

    /// The app's scroll view has the indicators.
    static let style: String = "::-webkit-scrollbar { display: none !important }"

    static let source: String = #"""
        const ringo = (() => {
            const maximumItems = 300;
            const controls = 'a[href], button, input, textarea, select, summary, [role=button], img[alt]';
            const buttonTypes = ['button', 'submit', 'reset', 'image', 'checkbox', 'radio', 'file', 'color', 'range'];
            let expected = null;

            const frameOf = box => [[box.left + scrollX, box.top + scrollY], [box.width, box.height]];
            const isInView = box => box.width > 0 && box.height > 0 && box.bottom > 0 && box.top < innerHeight;
            const tidy = text => (text ?? '').replace(/\s+/g, ' ').trim().toWellFormed();
            const takesText = node => node.localName == 'textarea'
                || (node.localName == 'input' && !buttonTypes.includes(node.type));

            function field() {
                let node = document.activeElement;
                while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
                if (!node || node.readOnly || !(takesText(node) || node.isContentEditable)) return null;
                return {
                    kind: node.inputMode || node.type || 'text',
                    hasText: Boolean(node.value ?? node.textContent),
                    frame: frameOf(node.getBoundingClientRect()),
                };
            }

            function describe(node) {
                const name = node.ariaLabel || node.labels?.[0]?.innerText || node.placeholder || node.alt;
                if (takesText(node)) {
                    const value = node.type == 'password' ? '•'.repeat(node.value.length) : node.value;
                    return { role: 'textField', label: tidy(name), value: value.toWellFormed() };
                }
                const role = { a: 'link', img: 'image' }[node.localName] ?? 'button';
                return { role, label: tidy(name || node.innerText || node.value) };
            }

            function items() {
                const found = [];
                const walker = document.createTreeWalker(document, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
                const range = document.createRange();
                while (found.length < maximumItems && walker.nextNode()) {
                    const node = walker.currentNode;
                    const isText = node.nodeType == Node.TEXT_NODE;
                    if (isText ? !node.data.trim() : !node.matches(controls)) continue;
                    if (isText && node.parentElement.closest(controls + ', label')) continue;
                    range.selectNode(node);
                    // The middle of a link that wraps may be beside it, so its first line stands for it.
                    const box = isText ? range.getBoundingClientRect() : node.getClientRects()[0];
                    if (!box || !isInView(box)) continue;
                    if (getComputedStyle(isText ? node.parentElement : node).visibility != 'visible') continue;
                    const item = isText ? { role: 'text', label: tidy(node.data) } : describe(node);
                    found.push({ ...item, frame: frameOf(box) });
                }
                return found;
            }

            function report(withItems) {
                const root = document.documentElement;
                if (!root) return;
                const scroller = document.scrollingElement ?? root;
                // A short document reports the viewport's height as its own.
                const height = scroller.scrollHeight > innerHeight
                    ? scroller.scrollHeight : Math.max(root.offsetHeight, document.body?.scrollHeight ?? 0);
                const hasMoved = expected != `${scrollX} ${scrollY}`;
                expected = `${scrollX} ${scrollY}`;
                webkit.messageHandlers.\#(handler).postMessage({
                    size: [scroller.scrollWidth, height], position: [scrollX, scrollY], hasMoved,
                    field: field(), items: withItems ? items() : null,
                });
            }

            for (const name of ['scroll', 'resize', 'load', 'click', 'input', 'focusin']) {
                addEventListener(name, () => report(false), true);
            }
            // By then the next field, if there is one, has the focus.
            addEventListener('focusout', () => setTimeout(() => report(false)), true);
            addEventListener('DOMContentLoaded', () => {
                new ResizeObserver(() => report(false)).observe(document.body ?? document.documentElement);
            });

            // A document that is not being drawn has no frames.
            const nextFrame = () => new Promise(resolve => {
                requestAnimationFrame(resolve);
                setTimeout(resolve, 3000);
            });

            return {
                scroll(left, top) {
                    scrollTo({ left, top, behavior: 'instant' });
                    expected = `${scrollX} ${scrollY}`;
                },
                async synchronize() {
                    // The second frame begins only once the first has been painted.
                    await nextFrame();
                    await nextFrame();
                    report(true);
                },
            };
        })();
        """#
}
