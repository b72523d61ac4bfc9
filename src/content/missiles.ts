/** A spear or a dagger may be thrown too, but its name alone does not say that it is. */
const MISSILE =
  /\b(?:(?:long|short|cross|great)?bow|arbalest|sling(?:shot)?|blowgun|blowpipe|musket|pistol|rifle|arrow|dart|javelin)s?(?: \([^()]*\))?$|^(?:thrown|throwing|hurled) /i;

/** Whether an attack's name leaves no doubt that it is ranged. */
export const isMissile = (name: string): boolean => MISSILE.test(name);
