import {
  Activity,
  Brain,
  FileText,
  House,
  Lightbulb,
  type LucideIcon,
  MessageSquare,
  Settings,
  ShieldCheck,
  SquareKanban,
  SquareTerminal,
} from "lucide-react";

export interface Place {
  href: string;
  title: string;
  icon: LucideIcon;
  /** Has a place in a phone's tab bar. */
  isMain?: boolean;
  /** The heading that it stands first under. */
  heading?: string;
}

export const PLACES: Place[] = [
  { href: "/", title: "Home", icon: House, isMain: true },
  { href: "/approvals", title: "Approvals", icon: ShieldCheck, isMain: true },
  { href: "/memory", title: "Memory", icon: Brain, isMain: true, heading: "Context" },
  { href: "/recall", title: "Recall", icon: Lightbulb },
  { href: "/outputs", title: "Outputs", icon: FileText },
  { href: "/chat", title: "Manager", icon: MessageSquare, heading: "Work" },
  { href: "/board", title: "Board", icon: SquareKanban, isMain: true },
  { href: "/timeline", title: "Timeline", icon: Activity },
  { href: "/terminal", title: "Terminal", icon: SquareTerminal, heading: "Hermes" },
  { href: "/settings", title: "Settings", icon: Settings },
];
