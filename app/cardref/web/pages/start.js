import { laidOut } from "../desk/parts/laid-out.js";

function relaid(text) {
  try {
    return laidOut(JSON.parse(text));
  } catch {
    return text;
  }
}

/** Shows only the contract's own examples: Swagger UI invents ones that no game comes to. */
function realExamples() {
  return {
    afterLoad() {
      this.fn.getSampleSchema = (_schema, _mediaType, _config, example) =>
        typeof example === "object" ? laidOut(example.toJS?.() ?? example) : example;
      // A file chooser for a whole body would leave its example out of reach.
      const isFile = this.fn.isFileUploadIntended;
      this.fn.isFileUploadIntended = (schema, mediaType) => !mediaType && isFile(schema);
    },
    wrapComponents: {
      modelExample: (Original, { React }) => (props) => {
        if (props.example) return React.createElement(Original, props);
        // Every error is the same Problem, so only the first shows it.
        if (props.specPath.some((step) => Number(step) > 400)) return null;
        const getConfigs = () => ({ ...props.getConfigs(), defaultModelRendering: "model" });
        const schema = React.createElement(Original, { ...props, getConfigs });
        return React.createElement("div", { className: "schema-only" }, schema);
      },
      HighlightCode: (Original, { React }) => (props) => {
        const children = props.language === "json" ? relaid(props.children) : props.children;
        return React.createElement(Original, props, children);
      },
    },
  };
}

/** Swagger UI's resolver takes seconds to open an operation. Our references are local, acyclic. */
function localReferences() {
  async function resolveSubtree(contract, path) {
    const at = (steps) => steps.reduce((node, step) => node?.[step], contract);
    function resolved(node) {
      if (node === null || typeof node !== "object") return node;
      if (Array.isArray(node)) return node.map(resolved);
      const { $ref, ...own } = node;
      const members = Object.entries(own).map(([name, member]) => [name, resolved(member)]);
      return { ...($ref && target($ref)), ...Object.fromEntries(members) };
    }
    function target($ref) {
      const [, ...steps] = $ref.split("/");
      // Without a title, the kinds of move would be shown as #0, #1...
      const named = steps[1] === "schemas" && { title: steps[2] };
      return { ...named, ...resolved(at(steps)), $$ref: $ref };
    }
    return { spec: resolved(at(path)), errors: [] };
  }
  return { fn: { resolveSubtree } };
}

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#docs",
  plugins: [realExamples, localReferences],
  deepLinking: true,
  // A reader wants one game. Past 150 open rows, Swagger UI draws only those that are in sight.
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  displayRequestDuration: true,
  // By default the contract is sent to an outside service for a badge.
  validatorUrl: null,
});
