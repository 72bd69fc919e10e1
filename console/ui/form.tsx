import { type LucideIcon, Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

interface FormProps {
  className?: string;
  onSubmit(fields: Record<string, string>, form: HTMLFormElement): void;
  children: ReactNode;
}

/** Whether closing this element would discard something that was typed into a form. */
export const holdsTyping = (element: Element | null): boolean => Boolean(element?.querySelector("form[data-typed]"));

/** Ctrl-Enter submits it from any field. */
export function Form({ className, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
      }}
      onInput={({ currentTarget }) => currentTarget.toggleAttribute("data-typed", true)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        event.currentTarget.requestSubmit();
      }}
    >
      {children}
    </form>
  );
}

type FieldProps = { label: string; hint?: string } & ComponentProps<"input"> & ComponentProps<"textarea">;

/** A labelled input, or with `rows` a text area. */
export function Field({ label, hint, ...props }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>
        {label} {hint && <small>{hint}</small>}
      </label>
      {props.rows ? <textarea id={id} dir="auto" {...props} /> : <input id={id} dir="auto" {...props} />}
    </div>
  );
}

interface Control {
  label: string;
  value: string | undefined;
  onChange(value: string): void;
}

/** `options` are titles by value. */
export function Select({
  label,
  value = "",
  options,
  onChange,
}: Control & { options: Record<string, string> }): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {Object.entries(options).map(([option, title]) => (
        <option key={option} value={option}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** The key `/` leads to a page's search box. */
export function SearchBox({ label, value = "", onChange }: Control): ReactNode {
  return (
    <div className="search">
      <Search />
      <input
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={label}
        maxLength={2000}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {!value && <kbd>/</kbd>}
    </div>
  );
}

type ButtonProps = ComponentProps<"button"> & { icon?: LucideIcon; look?: "primary" | "quiet" | "danger" };

export function Button({ icon: Icon, look, children, ...props }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look ?? ""}`} {...props}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}
