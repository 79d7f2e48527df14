package fonts_test

import (
	"fmt"

	"example.com/magicsquare.git/fonts"
)

func ExampleSet_Runs() {
	runs, err := fonts.Set{}.Runs("3×3幻方", fonts.Regular)
	for _, run := range runs {
		fmt.Println(run.Text, run.Face.Name())
	}
	fmt.Println(err)
	// Output:
	// 3×3 Andika-Regular
	// 幻方 NotoSansSC-Regular
	// <nil>
}
