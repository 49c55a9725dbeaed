// The editor, which is CodeMirror.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

/** @type {(parent: HTMLElement, onChange: (text: string) => void) => (text: string) => void} Gives what opens a text. */
export function makeEditor(parent, onChange) {
  const extensions = [
    basicSetup,
    python(),
    indentUnit.of("    "),
    keymap.of([indentWithTab]),
    EditorView.contentAttributes.of({ "aria-labelledby": "files", "aria-describedby": "help", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  const [view, dark] = [new EditorView({ parent }), matchMedia("(prefers-color-scheme: dark)")];
  const open = (doc = "") => view.setState(EditorState.create({ doc, extensions: [extensions, dark.matches ? oneDark : []] }));
  dark.onchange = () => open(view.state.doc.toString());
  return open;
}
