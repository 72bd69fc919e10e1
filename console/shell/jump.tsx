import { Search, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { addressOf } from "../ui/address.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { PLACES } from "./places.ts";

/** With the focus in the field, a phone's keyboard would cover the pages. */
const focusOnTouch = (button: HTMLElement | null): void =>
  void button?.toggleAttribute("autofocus", matchMedia("(pointer: coarse)").matches);

/** Goes to a page by its name, or searches memory for what was typed. */
export function Jump({ onClose }: { onClose(): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const search = { href: addressOf("/memory", { q: text }), title: `Search memory for “${text}”`, icon: Search };
  const places = PLACES.filter(({ title }) => title.toLowerCase().startsWith(text.toLowerCase()));
  const choices = text ? [...places, search] : places;
  function goToFirst(): void {
    navigate((choices[0] ?? search).href);
    onClose();
  }
  return (
    <Dialog title="Go to" className="jump" onClose={onClose}>
      <Form onSubmit={goToFirst}>
        <input
          aria-label="Page or search"
          placeholder="Go to a page, or search memory"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button ref={focusOnTouch} type="button" className="icon-button" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </Form>
      {choices.map(({ href, title, icon: Icon }) => (
        <Link key={href} href={href} className="row place" onClick={onClose}>
          <Icon />
          {title}
        </Link>
      ))}
    </Dialog>
  );
}
