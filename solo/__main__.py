from solo.cli.main import main

raise SystemExit(main())
