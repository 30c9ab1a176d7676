import { Component, type ReactNode } from "react";
import { Fault } from "../ui/fields.tsx";
import { messageOf } from "../ui/use-loaded.ts";

/** A screen that fails, as one does whose code cannot be fetched, leaves the rest of the app standing. */
export class Boundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(thrown: unknown): { fault: string } {
    return { fault: messageOf(thrown) };
  }

  override render(): ReactNode {
    return this.state.fault ? (
      <Fault>This screen could not be shown. Reload the page to try again. ({this.state.fault})</Fault>
    ) : (
      this.props.children
    );
  }
}
