/** What the editor of one type of item is given. */
export interface DesignerProps<Body> {
  body: Body;
  published: Body | undefined;
  isReadOnly: boolean;
  onChange: (body: Body) => void;
}
