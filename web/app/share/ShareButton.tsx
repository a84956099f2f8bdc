import { Link } from "lucide-react";
import type { ReactNode } from "react";
import { runCommand } from "../commands/registry";
import { Button } from "../ui/Button";

export function ShareButton(): ReactNode {
  return (
    <Button icon={Link} data-share onClick={() => runCommand("share")}>
      <span className="wide-only">Share</span>
    </Button>
  );
}
