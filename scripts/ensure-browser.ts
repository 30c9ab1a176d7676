import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./browser.ts";

if (!findBrowser()) {
  const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = isDebianRoot
    ? "apt-get update && apt-get install -y --no-install-recommends chromium"
    : "playwright-core install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
