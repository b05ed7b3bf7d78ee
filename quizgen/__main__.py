"""The way in, for the `quizgen` command and for `python -m quizgen`."""


def main() -> None:
    try:
        from quizgen import cli

        cli.main(prog_name="quizgen")
    except KeyboardInterrupt:  # during the imports, before click can answer it
        raise SystemExit(1) from None


if __name__ == "__main__":
    main()
