// Foundry's pack tool ships no type declarations.
declare module "@foundryvtt/foundryvtt-cli" {
  interface PackOptions {
    transformEntry?: (entry: Record<string, unknown>, context: { documentType: string }) => false | void;
  }
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(source: string, destination: string, options?: PackOptions): Promise<void>;
}
