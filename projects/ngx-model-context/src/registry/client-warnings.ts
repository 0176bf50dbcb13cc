import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { subschemas } from '../schemas/keyword-shapes';
import type { PreparedTool } from './prepare-tool';

const MAX_TOOLS = 40;

/** Warns, once each, of what works in the browser and fails in the clients beyond it. */
export function clientWarner(): (tool: PreparedTool, toolCount: number) => void {
  const warned = new Set<string>();
  return ({ descriptor: { name, inputSchema } }, toolCount) => {
    const schema = inputSchema as SchemaObject;
    const key = keysOf(schema).find((each) => !/^[\w.-]{1,64}$/.test(each));
    const warnings = [
      (schema.anyOf ?? schema.oneOf ?? schema.allOf) &&
        `Tool "${name}" has a union at the root of its schema, which model APIs refuse. Make it one object, or add withPortableSchemas() to provideModelContext().`,
      key !== undefined &&
        `Tool "${name}" has the parameter "${key}", which model APIs refuse. Rename it, with at most 64 letters, digits, "_", "." or "-".`,
      !/^[\w-]{1,64}$/.test(name) &&
        `Tool "${name}" has a name that some model APIs refuse. Use "_" in place of ".", and at most 64 characters.`,
      toolCount > MAX_TOOLS &&
        `The app has more than ${MAX_TOOLS} tools, so models choose badly and Lighthouse warns. Merge similar tools, or list each only on its route with provideRouteTools().`,
    ];
    for (const warning of warnings) {
      if (!warning || warned.has(warning)) continue;
      warned.add(warning);
      console.warn(warning);
    }
  };
}

function keysOf(schema: Schema): string[] {
  if (typeof schema === 'boolean') return [];
  const inner = [...subschemas(schema)].flatMap(([, child]) => keysOf(child));
  return [...Object.keys(schema.properties ?? {}), ...inner];
}
