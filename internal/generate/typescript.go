package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"
)

// typeScript declares a type for each of the schema's definitions.
func typeScript(schema *jsonschema.Schema) string {
	var out strings.Builder
	out.WriteString(generatedNotice)
	for _, name := range slices.Sorted(maps.Keys(schema.Definitions)) {
		def := schema.Definitions[name]
		out.WriteString("\n" + docComment("", def))
		if def.Properties == nil {
			fmt.Fprintf(&out, "export type %s = %s;\n", name, typeOf(def))
			continue
		}
		for _, base := range def.AllOf {
			name += " extends " + typeOf(base)
		}
		fmt.Fprintf(&out, "export interface %s {\n", name)
		for field, property := range def.Properties.FromOldest() {
			if !slices.Contains(def.Required, field) {
				field += "?"
			}
			fmt.Fprintf(&out, "%s  %s: %s;\n", docComment("  ", property), field, typeOf(property))
		}
		out.WriteString("}\n")
	}
	return out.String()
}

func docComment(indent string, schema *jsonschema.Schema) string {
	if schema.Description == "" {
		return ""
	}
	return indent + "/** " + strings.NewReplacer("\n", "\n"+indent+" * ", "*/", "* /").Replace(schema.Description) + " */\n"
}

func typeOf(schema *jsonschema.Schema) string {
	var choices []string
	for _, choice := range schema.AnyOf {
		choices = append(choices, typeOf(choice))
	}
	for _, word := range schema.Enum {
		choices = append(choices, fmt.Sprintf("%q", word))
	}
	switch {
	case len(choices) > 0:
		return strings.Join(choices, " | ")
	case schema == jsonschema.FalseSchema:
		return "never"
	case schema.Ref != "":
		return strings.TrimPrefix(schema.Ref, refPrefix)
	case schema.Const != nil:
		return fmt.Sprintf("%q", schema.Const)
	case schema.Type == "array" && len(schema.Items.AnyOf) > 0:
		return "(" + typeOf(schema.Items) + ")[]"
	case schema.Type == "array":
		return typeOf(schema.Items) + "[]"
	case schema.Type == "object" && schema.AdditionalProperties != nil:
		return "Record<string, " + typeOf(schema.AdditionalProperties) + ">"
	case schema.Type == "object":
		return "Record<string, unknown>"
	case schema.Type == "integer":
		return "number"
	case schema.Type == "":
		return "unknown"
	}
	return schema.Type
}
