import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';

export function Picture({ blob, ...rest }: { readonly blob: Blob } & ComponentProps<'img'>): ReactNode {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(blob);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  return <img src={address} draggable={false} {...rest} />;
}
