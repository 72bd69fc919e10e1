import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { queries } from "./api/queries.ts";
import { signIn } from "./api/sign-in.ts";
import { App } from "./shell/app.tsx";
import "./styles/index.css";

void signIn().finally(() =>
  createRoot(document.getElementById("app") as HTMLElement).render(
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>,
  ),
);
