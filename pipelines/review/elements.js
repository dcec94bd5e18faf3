// Building the page. Strings become text nodes, never markup.

const find = (selector) => document.querySelector(selector);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function button(text, title, onclick) {
  return element("button", { className: "quiet", title, ariaLabel: title, onclick }, text);
}

/** `options` maps values to their labels. */
function menu(title, options, value, choose) {
  const entries = Object.entries(options).map(([key, label]) => new Option(label, key, false, key === value));
  return element("select", { ariaLabel: title, onchange: (event) => choose(event.target.value) }, ...entries);
}

function editable(title, placeholder, text, write) {
  const node = element("div", { contentEditable: "plaintext-only", role: "textbox", ariaLabel: title }, text);
  node.dataset.placeholder = placeholder;
  node.oninput = () => {
    if (!node.textContent.trim()) node.replaceChildren(); // browsers leave a line break, which hides the placeholder
    write(node.innerText.trim());
  };
  return node;
}

function announce(message) {
  find("#status").replaceChildren(element("span", {}, message));
}
