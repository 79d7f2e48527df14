package render_test

import (
	"fmt"
	"log"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

func ExampleSideBySide() {
	g, err := square.New(3, square.Options{})
	if err != nil {
		log.Fatal(err)
	}
	doc, err := render.SideBySide([]render.Panel{
		{Grid: g, Label: "Before"},
		{Grid: g.Transformed(square.Rotate90), Label: "After"},
	}, render.FigureOptions{Look: render.Look{Size: 600}})
	if err != nil {
		log.Fatal(err)
	}
	width, _ := doc.Size()
	fmt.Println(doc.Pages(), width)
	// Output: 1 600
}

func ExampleJoin() {
	g, _ := square.New(3, square.Options{})
	frames, _ := render.Steps(3, render.StepsOptions{View: render.Frames})
	result, _ := render.Figure(g, render.FigureOptions{Sums: true})
	all := render.Join(frames, result)
	fmt.Println(all.Pages()-frames.Pages(), all.Page(all.Pages()-1).Alt() == result.Alt())
	// Output: 1 true
}
