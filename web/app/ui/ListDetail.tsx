import type { ReactNode } from "react";
import "./ListDetail.css";

/** A list beside what it is about; above it where there is little room. */
export function ListDetail({ list, children }: { list: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="list-detail">
      <div className="list-detail-list">{list}</div>
      <div className="list-detail-body">{children}</div>
    </div>
  );
}
