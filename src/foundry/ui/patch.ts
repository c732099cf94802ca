/** Once one of these has been used, its attributes no longer decide what it shows. */
const CONTROLS = "input, select, textarea";

/**
 * Makes the children of `parent` like those of `model`, whose nodes it may take. An element that is still wanted stays
 * where it is, and so keeps its focus, its scrolling and a click that is under way.
 */
export function patchChildren(parent: Element, model: ParentNode): void {
  const spare = [...parent.children];
  const kept = new Map<Node, Element>();
  for (const wanted of model.children) {
    const index = spare.findIndex((old) => identityOf(old) === identityOf(wanted));
    for (const old of index < 0 ? [] : spare.splice(index, 1)) {
      patchElement(old, wanted);
      kept.set(wanted, old);
    }
  }
  for (const old of spare) old.remove();

  let cursor = parent.firstChild;
  const drop = (node: ChildNode): void => {
    cursor = node.nextSibling;
    node.remove();
  };
  for (const wanted of [...model.childNodes]) {
    const node = kept.get(wanted) ?? wanted;
    // Text is kept only if it is unchanged, and gives way so that no element has to move past it.
    while (cursor && cursor.nodeType !== Node.ELEMENT_NODE && !cursor.isEqualNode(node)) drop(cursor);
    if (cursor && (cursor === node || cursor.nodeType !== Node.ELEMENT_NODE)) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
  while (cursor) drop(cursor);
}

/** What names a control or a fold from one drawing to the next. */
export function keyOf(element: Element): string {
  return element.getAttribute("data-key") ?? element.getAttribute("name") ?? "";
}

/** An element's first class says what it is. Its later ones say what state it is in. */
function identityOf(element: Element): string {
  return `${element.tagName} ${keyOf(element) || element.classList.item(0)}`;
}

function patchElement(element: Element, model: Element): void {
  const isControl = model.matches(CONTROLS);
  if (!isControl && !model.querySelector(CONTROLS) && element.isEqualNode(model)) return;
  // Both are read only from a control, and `checked` is undefined on both sides for a select or a textarea.
  const [control, { value, checked }] = [element as HTMLInputElement, model as HTMLInputElement];
  for (const name of element.getAttributeNames()) if (!model.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value: text } of model.attributes) {
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  patchChildren(element, model);
  if (isControl && control.value !== value) control.value = value;
  if (isControl && control.checked !== checked) control.checked = checked;
}
