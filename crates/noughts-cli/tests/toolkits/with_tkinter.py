"""What programs rely on in tkinter. It passes with the real one, and with our stand-in."""

import tkinter as tk
from tkinter import ttk

log = []


class App(tk.Tk):
    def __init__(self):
        super().__init__()
        assert not any(hasattr(self, name) for name in ("board", "buttons", "turn", "game_over"))
        self.board = [""] * 9


def raises(error, work):
    try:
        work()
    except error:
        return True
    return False


root = App()
frame = tk.Frame(root)
frame.pack()
assert getattr(frame, "winner", None) is None and frame.master is root
assert raises(AttributeError, lambda: tk.Label(root).set_text("x"))
assert raises(AttributeError, lambda: tk.Buton)

# Buttons.
button = tk.Button(frame, text="X", bg="red", command=lambda: log.append("click") or 7)
button.grid(row=1, column=2)
assert (button["text"], button.cget("background"), button["state"]) == ("X", "red", "normal")
assert button.invoke() == 7 and log == ["click"]
button.config(state=tk.DISABLED)
button["text"] = "O"
button.invoke()
assert log == ["click"] and button.config("text")[-1] == "O"
assert frame.grid_slaves(row=1, column=2) == [button] and button.grid_info()["column"] == 2
button.destroy()
assert frame.winfo_children() == [] and not button.winfo_exists()

# Variables, and the widgets that hold them.
text, level, is_first = tk.StringVar(value="a"), tk.IntVar(), tk.BooleanVar()
text.trace_add("write", lambda *_: log.append(text.get()))
text.set("b")
assert log[-1] == "b" and tk.Label(root, textvariable=text)["text"] == "b"
tk.Radiobutton(root, variable=level, value=3).invoke()
tk.Checkbutton(root, variable=is_first).invoke()
assert (level.get(), is_first.get()) == (3, True)
entry = tk.Entry(root)
entry.insert(0, "ac")
entry.insert(1, "b")
entry.insert(tk.END, "d")
entry.delete(0)
assert entry.get() == "bcd"
entry.delete(0, tk.END)
assert entry.get() == ""
box = ttk.Combobox(root, values=["easy", "hard"])
box.current(1)
assert (box.get(), box.current()) == ("hard", 1)

# Events go on from a widget to its window.
log.clear()
canvas = tk.Canvas(root, width=90, height=90)
canvas.pack()
assert [canvas.create_line(0, 0, 9, 9), canvas.create_text(5, 5, text="x")] == [1, 2]
canvas.bind("<1>", lambda event: log.append((event.x, event.widget is canvas)))
root.bind("<Button-1>", lambda _: log.append("window"))
root.update()
canvas.event_generate("<Button-1>", x=40, y=5)
assert log == [(40, True), "window"]

# Timers run in the main loop, in the order of their times.
log.clear()
root.after(300, root.quit)
root.after(150, log.append, "late")
root.after_cancel(root.after(100, log.append, "never"))
root.after_idle(log.append, "idle")
assert log == []
root.mainloop()
assert log == ["idle", "late"]
