package square_test

import (
	"fmt"
	"log"

	"example.com/magicsquare.git/square"
)

func ExampleNew() {
	g, err := square.New(3, square.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)
	fmt.Println(g.Sum())
	// Output:
	// 8 1 6; 3 5 7; 4 9 2
	// 15
}

func ExampleNew_progression() {
	quarters := square.Progression{Start: square.Int(-1), Step: square.Frac(1, 4)}
	g, err := square.New(3, square.Options{Method: square.YangHui, Numbers: quarters})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)
	fmt.Println(g.WithNotation(square.Decimals))
	// Output:
	// -1/4 1 -3/4; -1/2 0 1/2; 3/4 -1 1/4
	// -0.25 1 -0.75; -0.5 0 0.5; 0.75 -1 0.25
}

func ExampleParseGrid() {
	g, err := square.ParseGrid("Homework\n1½;;6\n3;5;7\n4;?;−2\n")
	fmt.Println(g, err)
	_, err = square.ParseGrid("8 1 6; 3 five 7; 4 9 2")
	fmt.Println(err)
	// Output:
	// 3/2 _ 6; 3 5 7; 4 _ -2 <nil>
	// row 2, column 2: "five" is neither a number nor a blank
}

func ExampleRead() {
	readings, err := square.Read([]byte("Homework\n0.80 0.10 0.60\n0.30 x 0.70\n0.40 0.90 _"), square.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	g := readings[0].Grid
	fmt.Println(g)
	fmt.Println(g.WithLabels(nil).WithNotation(square.Over(10)).Transformed(square.Mirror))
	fmt.Println(readings[0].Notes[0])
	// Output:
	// 0.80 0.10 0.60; 0.30 x 0.70; 0.40 0.90 _
	// 6/10 1/10 8/10; 7/10 _ 3/10; _ 9/10 4/10
	// Line 1: skipped as text: "Homework"
}

func ExampleParseList() {
	numbers, _, err := square.ParseList("-2..2, 7, 1/2", 100)
	fmt.Println(numbers, err)
	// Output: [-2 -1 0 1 2 7 1/2] <nil>
}

func ExampleCheck() {
	g, err := square.ParseGrid("4 3 8; 9 5 3; 2 7 6")
	if err != nil {
		log.Fatal(err)
	}
	report, err := square.Check(g, square.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, wrong := range report.Wrong {
		fmt.Println(wrong.Line, "totals", wrong.Total, "and not", report.Sum)
	}
	for _, s := range report.Suspects {
		fmt.Println("change", s.Is, "to", s.Should)
	}
	// Output:
	// row 2 totals 17 and not 15
	// column 3 totals 17 and not 15
	// change 3 to 1
}
