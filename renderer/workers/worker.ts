import { runJob, type Input, type JobName } from './jobs.ts'

onmessage = ({ data: [name, input] }: MessageEvent<[JobName, Input<JobName>]>) => postMessage(runJob(name, input))
