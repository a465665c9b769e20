interface Keys {
  type?: unknown;
  runAs?: unknown;
  requiredPermissions?: unknown;
}

/** An action that names capabilities answers for who may start its flow, as the flow would by naming them. */
export function opensFlow({ type, requiredPermissions: needed }: Keys): boolean {
  return type === 'flow' && Array.isArray(needed) && needed.length > 0;
}

/** Whether an action lets its caller act as the system, itself or through the flow that it targets. */
export function widens(action: Keys, flow: Keys | undefined): boolean {
  return action.runAs === 'system' || (opensFlow(action) && flow?.runAs === 'system');
}
