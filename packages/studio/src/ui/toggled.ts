/** A list with a member put in or taken out. */
export function toggled<Member>(list: readonly Member[], member: Member, isIn: boolean): Member[] {
  const others = list.filter((each) => each !== member);
  return isIn ? [...others, member] : others;
}
