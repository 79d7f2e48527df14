/* Prints the Siamese square of the odd order in its argument, in aligned columns. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
	if (argc != 2)
		return 2;
	int n = atoi(argv[1]);
	int width = snprintf(NULL, 0, "%d", n * n);
	setvbuf(stdout, NULL, _IOFBF, 1 << 16);
	for (int row = 0; row < n; row++)
		for (int col = 0; col < n; col++) {
			int number = n * ((row + col + 1 + n / 2) % n) + (row + 2 * col + 1) % n + 1;
			printf(col < n - 1 ? "%*d " : "%*d\n", width, number);
		}
	return fflush(stdout) != 0;
}
