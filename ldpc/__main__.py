from ldpc.cli import main

main()
