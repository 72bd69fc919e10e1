import { Component, type ReactNode, Suspense } from "react";

interface BoundaryProps {
  loading: ReactNode;
  failed: ReactNode;
  children: ReactNode;
}

/** Stands in for children whose script is on its way, and for those that cannot be fetched or drawn. */
export class Boundary extends Component<BoundaryProps> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = (): object => ({ hasFailed: true });

  override render(): ReactNode {
    const { loading, failed, children } = this.props;
    return this.state.hasFailed ? failed : <Suspense fallback={loading}>{children}</Suspense>;
  }
}
