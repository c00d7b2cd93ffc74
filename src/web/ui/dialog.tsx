import { type LucideIcon, Menu as MenuIcon, X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Button, IconButton } from './button.js';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Buttons along the foot. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file input's own "cancel" bubbles up to here too.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={({ target }) => {
        if (target === dialog.current) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={heading} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body stack" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
      {actions && <div className="dialog-actions row">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  /** The words on the button that goes ahead. */
  readonly verb: string;
  readonly onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ verb, onConfirm, ...rest }: ConfirmProps): ReactNode {
  const goAhead = (): void => {
    rest.onClose();
    onConfirm();
  };
  return (
    <Dialog
      {...rest}
      actions={
        <>
          <Button onClick={rest.onClose}>Cancel</Button>
          <Button look="primary" onClick={goAhead}>
            {verb}
          </Button>
        </>
      }
    />
  );
}

export interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly onPick: () => void;
}

export function Menu({ items }: { readonly items: readonly MenuItem[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={MenuIcon} label="Menu" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Menu" onClose={() => setOpen(false)}>
          <div className="menu">
            {items.map(({ label, icon, onPick }) => (
              <Button
                key={label}
                look="quiet"
                icon={icon}
                onClick={() => {
                  setOpen(false);
                  onPick();
                }}
              >
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
