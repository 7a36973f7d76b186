//go:build !race

package released

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// counters are the constants whose values are meant to rise.
var counters = []string{"Format", "Version"}

// describePackage returns a line for each thing that an importer can depend on.
func describePackage(pkg *types.Package) (lines []string) {
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		for _, fact := range describeObject(object) {
			lines = append(lines, pkg.Path()+"."+name+fact)
		}
	}
	return lines
}

func describeObject(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		fact := " const " + typeText(object.Type())
		if !slices.Contains(counters, object.Name()) {
			fact += " = " + object.Val().ExactString()
		}
		return []string{fact}
	case *types.TypeName:
		return slices.Concat(describeShape(object.Type()), describeMethods(object.Type()))
	case *types.Var:
		return []string{" var " + typeText(object.Type())}
	default:
		return []string{" " + typeText(object.Type())}
	}
}

// describeShape gives each field a line, so that a struct may gain more. An interface may not.
func describeShape(named types.Type) []string {
	fields, isStruct := named.Underlying().(*types.Struct)
	if !isStruct {
		return []string{" type " + typeText(named.Underlying())}
	}
	facts := []string{" type struct"}
	if types.Comparable(named) {
		facts = append(facts, " is comparable")
	}
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if !field.Exported() {
			continue
		}
		kind := "field"
		if field.Embedded() {
			kind = "embedded"
		}
		fact := fmt.Sprintf(".%s %s %s", field.Name(), kind, typeText(field.Type()))
		if tag, tagged := reflect.StructTag(fields.Tag(i)).Lookup("json"); tagged {
			fact += " json:" + tag
		}
		facts = append(facts, fact)
	}
	return facts
}

func describeMethods(named types.Type) (facts []string) {
	ofValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method := selection.Obj()
		if !method.Exported() {
			continue
		}
		kind := "method"
		if ofValue.Lookup(method.Pkg(), method.Name()) == nil {
			kind = "pointer method"
		}
		facts = append(facts, fmt.Sprintf(".%s %s %s", method.Name(), kind, typeText(method.Type())))
	}
	return facts
}

// typeText leaves out the names of a function's parameters, which no caller depends on.
func typeText(of types.Type) string {
	signature, isFunc := of.(*types.Signature)
	if !isFunc {
		return types.TypeString(of, (*types.Package).Name)
	}
	params := tupleText(signature.Params())
	if signature.Variadic() {
		params += "..."
	}
	return fmt.Sprintf("func(%s) (%s)", params, tupleText(signature.Results()))
}

func tupleText(tuple *types.Tuple) string {
	var parts []string
	for variable := range tuple.Variables() {
		parts = append(parts, typeText(variable.Type()))
	}
	return strings.Join(parts, ", ")
}
