fn main() -> std::process::ExitCode {
    carom::cli::run()
}
