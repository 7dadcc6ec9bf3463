// Command pin stores a checkout's exported API for apidiff to compare with: pin CHECKOUT FILE.zip
//
// `apidiff -m -w` writes the same format, but with 16 MB of Kubernetes' types, which it only ever compares by name.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"log"
	"os"

	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pin CHECKOUT FILE.zip")
	}
	if err := pin(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func pin(checkout, file string) error {
	fset := token.NewFileSet()
	own, err := packages.Load(&packages.Config{Dir: checkout, Fset: fset, Mode: packages.NeedName | packages.NeedTypes | packages.NeedModule}, "./...")
	if err != nil || len(own) == 0 || packages.PrintErrors(own) > 0 {
		return errors.Join(fmt.Errorf("%s does not build", checkout), err)
	}
	hollowOutImports(own)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.Create("module")
	if err != nil {
		return err
	}
	if _, err := fmt.Fprint(entry, own[0].Module.Path); err != nil {
		return err
	}
	for _, p := range own {
		if entry, err = archive.Create(p.PkgPath + ".x"); err != nil {
			return err
		}
		if err := gcexportdata.Write(entry, fset, p.Types); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(file, packed.Bytes(), 0o644)
}

// hollowOutImports empties the structs and interfaces of other modules. Each stays
// as comparable as it was, and one that we embed stays whole: its members are ours too.
func hollowOutImports(own []*packages.Package) {
	whole, imported := map[*types.Named]bool{}, map[*types.Package]bool{}
	var visit func(*types.Package)
	visit = func(p *types.Package) {
		for _, next := range p.Imports() {
			if !imported[next] {
				imported[next] = true
				visit(next)
			}
		}
	}
	for _, p := range own {
		visit(p.Types)
		for _, named := range declared(p.Types) {
			keep(named, whole)
		}
	}
	incomparable := types.NewField(token.NoPos, own[0].Types, "F", types.NewSlice(types.Typ[types.Int]), false)
	hollow := map[*types.Named]types.Type{}
	for p := range imported {
		for _, named := range declared(p) {
			if whole[named] || named.TypeParams().Len() > 0 {
				continue
			}
			switch underlying := named.Underlying().(type) {
			case *types.Interface:
				if underlying.IsMethodSet() {
					hollow[named] = types.NewInterfaceType(nil, nil).Complete()
				}
			case *types.Struct:
				if hollow[named] = types.NewStruct(nil, nil); !types.Comparable(named) {
					hollow[named] = types.NewStruct([]*types.Var{incomparable}, nil)
				}
			}
		}
	}
	for named, underlying := range hollow {
		named.SetUnderlying(underlying)
	}
}

func declared(p *types.Package) (all []*types.Named) {
	for _, name := range p.Scope().Names() {
		if object, ok := p.Scope().Lookup(name).(*types.TypeName); ok {
			if named, ok := types.Unalias(object.Type()).(*types.Named); ok {
				all = append(all, named.Origin())
			}
		}
	}
	return all
}

// keep marks a type, and all that it embeds.
func keep(t types.Type, whole map[*types.Named]bool) {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		keep(t.Elem(), whole)
	case *types.Named:
		if !whole[t] {
			whole[t] = true
			keep(t.Underlying(), whole)
		}
	case *types.Struct:
		for field := range t.Fields() {
			if field.Embedded() {
				keep(field.Type(), whole)
			}
		}
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			keep(embedded, whole)
		}
	}
}
